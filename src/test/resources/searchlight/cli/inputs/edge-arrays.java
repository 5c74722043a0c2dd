class Trip {
    void roads() {
        Town mill = new Town("mill");
        Town ford = new Town("ford");
        Town tower = new Town("tower");
        mill.roads = new Edge[] {new Edge(ford, 5), new Edge(tower, 15)};
        ford.roads = new Edge[] {new Edge(tower, 7), new Edge(mill, 6)};
    }
}
