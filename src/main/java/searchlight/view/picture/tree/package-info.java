/** Pictures of the search tree. */
package searchlight.view.picture.tree;
