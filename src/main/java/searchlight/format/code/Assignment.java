package searchlight.format.code;

/**
 * A name in source code, and where the value given to it begins.
 *
 * @param unpacked whether it is one of several, as in {@code a, b = 1, 2}, so that a comma ends the value
 */
record Assignment(String name, int offset, boolean unpacked) {}
