"""Trap and Ubongo Mini: the libraries are `parlour.trap`, `parlour.ubongo` and `parlour.client`."""
