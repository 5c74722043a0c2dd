/** The workbench, which keeps the document, its solution and the playback in step, and the modes that take it over. */
package searchlight.controller;
