"""The words of the menu of more modes."""

from ...messages import title

MORE = title("MORE")
