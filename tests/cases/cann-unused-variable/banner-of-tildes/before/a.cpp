int first;

// ~~~~~~~~ Sizes ~~~~~~~~
static const int SPARE = 1;

// ++++++++ Shapes ++++++++
int last;
