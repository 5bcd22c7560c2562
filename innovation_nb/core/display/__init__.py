"""How results show themselves: pictures, stories, tables and source code."""
