void tune(int i, int g) { gains[i] = g; }
