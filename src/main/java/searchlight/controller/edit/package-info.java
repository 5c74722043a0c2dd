/** What clicks, drags and commands do: hovering and selecting, and edits of the puzzle. */
package searchlight.controller.edit;
