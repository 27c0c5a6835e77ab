"""Question banks as files: reading them, pairing them into topics, and writing them."""
