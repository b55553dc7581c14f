from perceptron_web.cli import main

main()
