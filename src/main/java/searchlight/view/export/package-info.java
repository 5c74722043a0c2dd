/** What can be exported: figures, animations, step tables and worksheets. */
package searchlight.view.export;
