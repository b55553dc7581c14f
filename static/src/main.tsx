import "./shell/shell.css";
