"""The compiled bots. They try real moves in the kernel, and take them back."""
