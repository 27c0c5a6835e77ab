"""What is taught: topics, versioned questions, the answer checker and rendering."""
