/** The surface, pen, palette and camera that every picture draws with. */
package searchlight.view.draw;
