"""The live chat: the socket, the replies that it watches, and what the browser is shown."""
