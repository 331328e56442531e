"""Other tools' characters. A format fills a `Draft`, and a game then makes sense of it."""
