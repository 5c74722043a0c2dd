<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules hold size, naming and common slips. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="OneTopLevelClass"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="ModifierOrder"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="ParameterName"/>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="16"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="Thread\.sleep|printStackTrace\(\)"/>
      <property name="message" value="Wait for a condition instead of sleeping, and report errors as sentences."/>
    </module>
  </module>
</module>
