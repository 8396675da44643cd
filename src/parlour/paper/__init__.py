"""PDFs: pages to draw on, and the frame that all worksheets share."""
