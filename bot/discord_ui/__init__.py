"""Everything that knows Discord: the client, commands, presenters and transport, in that order."""
