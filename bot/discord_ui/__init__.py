"""Commands, buttons, the publisher and one error boundary."""
