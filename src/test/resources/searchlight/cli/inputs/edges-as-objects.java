class Trip {
    public static void main(String[] x) {
        Town mill = new Town("Mill");
        Town ford = new Town("Ford");
        Town tower = new Town("Tower");
        mill.addEdge(new Edge(5, mill, ford));
        ford.addEdge(new Edge(7, ford, tower));
        mill.addEdge(new Edge(15, mill, tower));
    }
}
