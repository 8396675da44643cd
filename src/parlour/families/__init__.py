"""A family's players, kept on a server for the devices that share them."""
