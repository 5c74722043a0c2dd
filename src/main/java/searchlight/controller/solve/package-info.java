/** Working out a scene's solution away from the window's thread. */
package searchlight.controller.solve;
