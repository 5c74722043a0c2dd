/** The bars and columns round the picture. */
package searchlight.view.window.bar;
