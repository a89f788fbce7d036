int first;

// ~~~~~~~~ Sizes ~~~~~~~~

// ++++++++ Shapes ++++++++
int last;
