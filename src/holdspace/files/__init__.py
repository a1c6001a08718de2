"""Files as people edit them and as Holdspace writes them."""
