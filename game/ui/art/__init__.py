"""Pictures drawn from SVG and by code, at the size at which they are shown."""
