package searchlight.format;

/** A name in source code, and where the value given to it begins. */
record Assignment(String name, int offset) {}
