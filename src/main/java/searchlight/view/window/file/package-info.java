/** Opening, saving, recovering and quitting. */
package searchlight.view.window.file;
