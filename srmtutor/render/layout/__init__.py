"""The geometry of figures, which every medium shares."""
