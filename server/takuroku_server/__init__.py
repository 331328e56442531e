"""The Takuroku server. Its only public Python name is `takuroku_server.dice.roll`."""
