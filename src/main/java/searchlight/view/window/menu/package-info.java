/** The commands of the general menus, and the list of keys. */
package searchlight.view.window.menu;
