/** The window's parts for slippery grids: the commands that make moves slip, the sliders, and the backup written out. */
package searchlight.view.window.slippery;
