/** Turning clicks, drags and commands into edits of the puzzle. */
package searchlight.controller.edit;
