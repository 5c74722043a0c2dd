/** Opening, saving, exporting, recovering and quitting. */
package searchlight.view.window.file;
