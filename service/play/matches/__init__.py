"""Starting, playing, reading and watching matches."""
