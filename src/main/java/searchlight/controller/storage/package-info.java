/** What is kept on disk between launches: preferences and recovery copies. */
package searchlight.controller.storage;
