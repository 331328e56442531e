"""One table under any rule set: what a command comes to, what an entry does, and who sees what."""
