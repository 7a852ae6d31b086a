"""The build without soldering: which hole each wire goes in, and a picture of each step."""
