"""What every medium shares: the geometry of figures, the parts of equations, and typography."""
