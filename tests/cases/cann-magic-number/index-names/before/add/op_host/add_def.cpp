struct OpDef {
    void Input(const char*);
    void Output(const char*);
    void Attr(const char*);
};
void Define(OpDef& op)
{
    op.Input("x");
    op.Input("weight");
    op.Input("biasScale");
    op.Output("y");
    op.Attr("axis");
    op.Attr("keep_dims");
    op.Attr("round_mode");
    op.Input("x");
}
