"""The loop, the stack of scenes, and the routes between them."""
