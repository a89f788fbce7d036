struct Base {};
struct Derived : Base {};
extern int g_anchor;
void Handle(int);
int Run(Derived* derived)
{
    int cols = 2; // not in elements.
    return cols + (derived != nullptr);
}
