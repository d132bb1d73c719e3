"""For the club player: the games of a PDN file, a position of one's own, and saving a game as PDN."""
