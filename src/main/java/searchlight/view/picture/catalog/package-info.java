/** The list of pictures, by kind of puzzle and view. */
package searchlight.view.picture.catalog;
