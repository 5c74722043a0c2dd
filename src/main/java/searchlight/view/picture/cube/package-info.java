/** Pictures of the knight's cube, solid and unfolded. */
package searchlight.view.picture.cube;
