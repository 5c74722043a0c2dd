/** The search tree's panel and commands. */
package searchlight.view.window.tree;
