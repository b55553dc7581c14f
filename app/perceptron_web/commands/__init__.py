"""The subcommands of `perceptron-lab`."""
