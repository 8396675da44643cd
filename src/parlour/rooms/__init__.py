"""Many tables under one host: a class, a club or a party."""
