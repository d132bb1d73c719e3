"""The people round the box: who is playing, who sits down, and the pages of each."""
