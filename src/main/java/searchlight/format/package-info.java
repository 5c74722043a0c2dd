/**
 * The way in for any file: the list of readers and shapes, the choice among them, and the readers of workbooks,
 * notebooks and Moving AI benchmarks.
 */
package searchlight.format;
