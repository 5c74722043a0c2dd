/** The formats that work can be saved in, and writing a file safely. */
package searchlight.format.save;
